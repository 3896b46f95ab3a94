"""What the animals, their colours and the hats are called."""

from tictacdice.model.messages.translation import tr


def animal_titles() -> dict[str, str]:
    return {
        "frog": tr("Frog"),
        "bear": tr("Bear"),
        "panda": tr("Panda"),
        "rabbit": tr("Rabbit"),
        "pig": tr("Pig"),
        "lion": tr("Lion"),
        "penguin": tr("Penguin"),
        "mouse": tr("Mouse", "the animal"),
        "elephant": tr("Elephant"),
        "monkey": tr("Monkey"),
        "octopus": tr("Octopus"),
        "ladybird": tr("Ladybird"),
    }


def colour_titles() -> dict[str, str]:
    return {
        "": tr("Its own colour", "of an animal"),
        "blue": tr("Blue"),
        "green": tr("Green"),
        "orange": tr("Orange", "the colour"),
        "pink": tr("Pink"),
        "purple": tr("Purple"),
    }


def hat_titles() -> dict[str, str]:
    """By the opponent from whom each is won."""
    return {
        "chick": tr("Chick’s eggshell"),
        "pup": tr("Pup’s party hat"),
        "beginner": tr("Beginner’s cap"),
        "cat": tr("Cat’s bow"),
        "fox": tr("Fox’s feathered hat"),
        "alden": tr("Alden’s top hat"),
        "owl": tr("Owl’s scholar’s cap"),
        "perfect": tr("Perfect’s crown"),
    }
