"""What a cached plan or a draft was made under."""

import hashlib

from core.policy.viewer import Viewer


def rights_of(viewer: Viewer) -> str:
    """The same for all who may do the same. A model's plan names nobody's key, so colleagues can share it."""
    rules = sorted((entity, rule.model_dump_json() if rule else "") for entity, rule in viewer.rows.items())
    return digest(rules, sorted(viewer.fields), viewer.masks_personal, sorted(viewer.person.roles))


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
