"""Field types for knobs. Each range is wide enough to play with and safe for the rules."""

from typing import Annotated

from msgspec import Meta

Delay = Annotated[float, Meta(ge=0, le=3600)]
TuningDuration = Annotated[float, Meta(ge=0.05, le=3600)]
"""Seconds that the rules divide by or repeat at, and so never zero."""
TuningDistance = Annotated[float, Meta(ge=0, le=200)]
TuningLength = Annotated[float, Meta(ge=0.1, le=200)]
BodyRadius = Annotated[float, Meta(ge=0.1, le=10)]
Speed = Annotated[float, Meta(ge=1, le=200)]
SpeedFraction = Annotated[float, Meta(ge=0.05, le=2)]
Health = Annotated[float, Meta(ge=1, le=1_000_000)]
