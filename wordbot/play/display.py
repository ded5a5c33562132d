"""What `play/` needs of a front end."""

from wordbot.play.record import Record


class Display:
    async def show_later(self, game: Record | int) -> None:
        """The game has changed, and nobody's interaction is waiting to show that.

        Give its record if that is in hand, and otherwise its id.
        """
        raise NotImplementedError
