"""What the analysis board says under its position."""

from tictacdice.model.analysis.study import Study
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.translation import tr
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import percent, result_text


def standing(study: Study, words: Words) -> str:
    """How the last round ended, if it just has; then the chances, or why there are none."""
    moment, last = study.moment, study.moment.last
    ending = words.ending(last) if last and last.ended else ""
    if last and (outcome := words.rules.outcome(last.after)):
        result = result_text(outcome, (words.name(0), words.name(1)), words.seating.you)
        return f"{ending} {tr('The match is over. {result}.').format(result=result)}"
    if problem := moment.problem:
        return explain(problem)
    if study.would_help and study.would_help.friend:
        return tr("Your match with a friend is waiting in this position, so it shows no scores.")
    if study.would_help:
        return tr("Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.")
    if (chances := study.chances) is None:
        return f"{ending} {tr('Working it out…') if study.working else ''}".strip()
    forms = tr("Your chances are {chances}."), tr("{name}’s chances are {chances}.")
    return f"{ending} {words.about(moment.position.mover, *forms, chances=percent(chances, 1))}".strip()


def how_to_set_up(words: Words) -> str:
    if words.rules.shared_board:
        return tr("Pick a cell to change its marker.")
    return tr("Pick a number to cross it out, or to open it again.")
