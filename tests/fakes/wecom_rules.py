"""WeCom's documented crypto and limits, written apart from the adapter and from wechatpy."""

import hashlib
import os
import re
from base64 import b64decode, b64encode

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

# The public sample values of WeCom's documentation (document 90968).
TOKEN = "QDG6eK"
AES_KEY = "jWmYm7qr5nMoAUwZRjGtBxmz3KA1tkAj3ykkR6q2B2C"
CORP_ID = "wx5823bf96d3bd56c7"


class Refusal(Exception):
    """With an `errcode`."""


def require(condition, errcode):
    if not condition:
        raise Refusal(errcode)


def sign(timestamp, nonce, encrypted, token=TOKEN):
    return hashlib.sha1("".join(sorted([token, str(timestamp), nonce, encrypted])).encode()).hexdigest()


def encrypt(text, receiver, aes_key=AES_KEY):
    plain = os.urandom(16) + len(text.encode()).to_bytes(4, "big") + text.encode() + receiver.encode()
    padding = 32 - len(plain) % 32
    return b64encode(_cipher(aes_key).encryptor().update(plain + bytes([padding]) * padding)).decode()


def decrypt(encrypted, receiver):
    padded = _cipher(AES_KEY).decryptor().update(b64decode(encrypted))
    assert len(padded) % 32 == 0
    plain = padded[16 : -padded[-1]]
    end = 4 + int.from_bytes(plain[:4], "big")
    assert plain[end:].decode() == receiver
    return plain[4:end].decode()


def check_template(card):
    require(card.get("card_type") == "button_interaction", 42027)
    require(re.fullmatch(r"[0-9A-Za-z_@-]{1,128}", card.get("task_id", "")), 42014)
    require(card.get("main_title", {}).get("title"), 42028)
    buttons = card.get("button_list", [])
    require(1 <= len(buttons) <= 6 and len({button["key"] for button in buttons}) == len(buttons), 42037)
    for button in buttons:
        require(button["text"] and 0 < len(button["key"].encode()) <= 1024 and button["style"] in (1, 2, 3, 4), 42038)
    facts = card.get("horizontal_content_list", [])
    require(len(facts) <= 6 and all(fact["keyname"] for fact in facts), 42033)
    if "button_selection" in card:
        ids = [option["id"] for option in card["button_selection"]["option_list"]]
        require(1 <= len(ids) <= 10 and len(set(ids)) == len(ids) and all(len(i.encode()) <= 128 for i in ids), 42044)


def inline_image(image, most_megabytes):
    data = b64decode(image["base64"])
    require(hashlib.md5(data).hexdigest() == image["md5"] and len(data) <= most_megabytes * 2**20, 40009)
    return data


def _cipher(aes_key):
    key = b64decode(aes_key + "=")
    return Cipher(algorithms.AES(key), modes.CBC(key[:16]))
