"""The feats, in words."""

from tictacdice.engine.feats import Feat
from tictacdice.model.messages.translation import tr


def feat_words(feat: Feat) -> tuple[str, str]:
    """Its name, and what it takes."""
    return {
        Feat.ONE_ROLL: (tr("One roll"), tr("A round won with your first move")),
        Feat.DOUBLE_LINE: (tr("Double"), tr("Two lines with one move")),
        Feat.SHUTOUT: (tr("Shutout"), tr("Every round of a match won")),
        Feat.COMEBACK: (tr("Comeback"), tr("A win from two rounds down")),
        Feat.GIANT_KILLER: (tr("Giant killer"), tr("A win against Perfect")),
        Feat.FLAWLESS: (tr("Flawless"), tr("Five choices or more, all best")),
    }[feat]
