"""Writing that is asked for in chat: mails, summaries, explanations and research."""
