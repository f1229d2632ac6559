"""What each page of the console says and does. `bots.web.admin` guards and draws them."""
