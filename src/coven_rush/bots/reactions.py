"""The time that a bot takes to notice a thing, as a person would."""

from coven_rush.rules.state.game import Game


class Reactions:
    """Where the game does not say when a thing began, the time runs from the bot's first sight."""

    def __init__(self, game: Game, reaction_s: float) -> None:
        self.game = game
        self.reaction_s = reaction_s
        self.first_seen_at: dict[str, int] = {}

    def update(self, news: list[str]) -> None:
        """`news` names all that shows now. Whatever goes and comes back is new again."""
        self.first_seen_at = {one: self.first_seen_at.get(one, self.game.steps) for one in news}

    def noticed(self, began_at: int) -> bool:
        return self.game.seconds_since(began_at) >= self.reaction_s

    def noticed_news(self, name: str) -> bool:
        return name in self.first_seen_at and self.noticed(self.first_seen_at[name])

    def noticed_wave(self) -> bool:
        """Whether the latest wave, and all that it brought, has sunk in."""
        systems = self.game.soundsystems
        return not systems or self.noticed(systems[-1].rose_at)
