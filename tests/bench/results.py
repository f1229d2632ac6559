"""What a section of the benchmark hands back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    measure: str
    figure: float
    limit: float
    unit: str = ""
    detail: str = ""

    @property
    def holds(self):
        return self.figure <= self.limit

    def __str__(self):
        verdict = "holds " if self.holds else "MISSED"
        figure = f"{round(self.figure, 2):g} {self.unit}".strip()
        return f"{verdict} {self.measure}: {figure} (at most {self.limit:g}). {self.detail}".strip()
