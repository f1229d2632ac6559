"""A card as WeCom's markdown and template cards."""
