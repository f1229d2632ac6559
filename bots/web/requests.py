"""What the page may send."""

from typing import Annotated, Any, TypeVar

import pydantic
from aiohttp import web
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from bots.web.history import RoomName
from core.catalog.model import Language
from core.media.limits import MOST_FILES

LONGEST_TEXT = 2000
MOST_HISTORY = 1000
MOST_IDS = 100

# PostgreSQL stores no NUL, and one can arrive in pasted text.
Text = Annotated[str, AfterValidator(lambda text: text.replace("\0", " "))]
Short = Annotated[Text, Field(max_length=200)]
Nonce = Annotated[str, StringConstraints(pattern=r"^[\w-]{8,64}$")]
Id = Annotated[int, Field(ge=0, lt=2**63)]


class SignIn(pydantic.BaseModel):
    token: str = Field(max_length=1000)


class Said(pydantic.BaseModel):
    """`nonce` stays the same when the page tries again."""

    nonce: Nonce
    room: RoomName
    text: Annotated[Text, Field(max_length=LONGEST_TEXT)]
    files: list[Nonce] = Field(default=[], max_length=MOST_FILES)


class Pressed(pydantic.BaseModel):
    nonce: Nonce
    message: Id
    verb: Short
    target: Short
    choice: Short | None = None
    typed: Annotated[Text, Field(max_length=LONGEST_TEXT)] | None = None


class InLanguage(pydantic.BaseModel):
    language: Language | None = None


class Watching(pydantic.BaseModel):
    digest: str = ""
    most: int = Field(default=50, ge=1, le=MOST_HISTORY)


class Wanted(pydantic.BaseModel):
    ids: Annotated[list[Id], Field(max_length=MOST_IDS), BeforeValidator(lambda ids: ids.split(","))]


class Attachment(pydantic.BaseModel):
    message: Id
    block: Id


_Model = TypeVar("_Model", bound=pydantic.BaseModel)


async def parsed(request: web.Request, model: type[_Model]) -> _Model:
    try:
        if request.method == "POST":
            return model.model_validate_json(await request.read())
        given: dict[str, Any] = {**request.query, **request.match_info}
        return model.model_validate(given)
    except pydantic.ValidationError as error:
        problems = (": ".join([*map(str, problem["loc"]), problem["msg"]]) for problem in error.errors())
        raise web.HTTPBadRequest(text="; ".join(problems)) from None
