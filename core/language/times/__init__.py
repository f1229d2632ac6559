"""The grammar behind `core.language.periods`: rules find small phrases, and `combine` joins them into larger ones."""
