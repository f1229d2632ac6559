"""Which network issued a phone number."""

from pydantic import JsonValue


def carrier_of(number: str, region: str) -> dict[str, JsonValue] | None:
    """Its name in each language. A masked number has one if its hidden digits make no difference."""
    import phonenumbers
    from phonenumbers import carrier

    try:
        ends = [
            phonenumbers.parse(number.replace("*", digit), region) for digit in ("0123456789" if "*" in number else "0")
        ]
    except phonenumbers.NumberParseException:
        return None
    names = {(carrier.name_for_number(each, "zh"), carrier.name_for_number(each, "en")) for each in ends}
    zh, en = names.pop()
    return {"zh": zh or en, "en": en} if en and not names else None
