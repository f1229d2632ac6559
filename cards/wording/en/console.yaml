link.title: Your sign-in link
link.about: "It opens {{ 'the console and the chat page' if has_seat else 'the chat page' }} as you. It works once, within {{ minutes }} minutes. Do not pass it on."
link.not_here: Whoever opens a sign-in link becomes you, so ask me for one in a private chat.
link.no_address: There is no page to sign in to. Whoever runs Fenfu must set FENFU_PUBLIC_URL, and leave the chat page on.
