"""Something in a file that only its sender can settle."""

from collections.abc import Mapping

from core.errors import Note


class Doubt(Exception):
    def __init__(self, topic: str, asks: Note, options: tuple[str, ...]) -> None:
        super().__init__(asks.key)
        self.topic = topic
        self.asks = asks
        self.options = options

    def settled_by(self, answers: Mapping[str, str]) -> str:
        """The only option, or the one that was chosen. Otherwise it is raised, to be asked."""
        if len(self.options) == 1:
            return self.options[0]
        if answers.get(self.topic) in self.options:
            return answers[self.topic]
        raise self
