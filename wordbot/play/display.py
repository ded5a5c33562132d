"""What `play/` needs of a front end."""


class Display:
    async def show_later(self, game_id: int) -> None:
        """The game has changed, and nobody's interaction is waiting to show that."""
        raise NotImplementedError
