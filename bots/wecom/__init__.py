"""WeCom: the smart robot in both modes, and the self-built app."""
