"""A skill that is asked of attached documents."""

from core.media.documents import text_of
from core.media.submission import Submission
from core.memory import Memory, Turn
from core.skills.choosing import SkillChoice
from core.skills.library import skills_of
from core.skills.matching import matches
from core.skills.writing import Request


def read_documents(submission: Submission) -> Turn | None:
    interpreter, uploads = submission.exchange.interpreter, submission.uploads
    skills = {
        name: skill for name, skill in skills_of(interpreter.catalog).items() if {"text", "code"} & {*skill.tools}
    }
    found = matches(submission.text, skills, interpreter.aids.embedder)
    if not found or not found[0].is_sure:
        return None
    text, names = "\n\n".join(map(text_of, uploads)), tuple(upload.name for upload in uploads)
    request = Request(submission.text, submission.language, text, names)
    return SkillChoice(submission.exchange, Memory()).write(found[0], request)
