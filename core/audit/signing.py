"""Ed25519 signatures. Checking one needs only the public key."""

import base64
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

# Signed along with the text, so that a signature made for one purpose serves no other.
Purpose = Literal["entry", "seal", "pruned"]


class Signer:
    def __init__(self, secret: str) -> None:
        seed = HKDF(SHA256(), length=32, salt=None, info=b"fenfu audit 1").derive(secret.encode())
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    def sign(self, purpose: Purpose, text: str) -> str:
        return base64.b64encode(self._key.sign(_signed_bytes(purpose, text))).decode()


@lru_cache(maxsize=4)
def signer_for(secret: str) -> Signer:
    return Signer(secret)


def is_signed(public_keys: Collection[str], purpose: Purpose, text: str, signature: str | None) -> bool:
    for key in public_keys:
        try:
            public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
            public.verify(base64.b64decode(signature or "", validate=True), _signed_bytes(purpose, text))
        except (InvalidSignature, ValueError):
            continue
        return True
    return False


def _signed_bytes(purpose: Purpose, text: str) -> bytes:
    return f"fenfu {purpose} 1\n{text}".encode()
