"""`nodefail serve`."""


def command() -> None:
    """Run the Slack bot.

    Needs SLACK_BOT_TOKEN, and SLACK_APP_TOKEN for Socket Mode or SLACK_SIGNING_SECRET for HTTP.
    """
    from bot.settings import load_settings

    settings = load_settings()
    settings.require_bot_token()

    from bot.server.serve import serve

    serve(settings)
