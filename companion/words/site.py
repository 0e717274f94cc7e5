"""What the offline site's page says before the app has started, or in its place."""

from companion.words.language import Words


def page_sayings(words: Words) -> dict[str, str]:
    return {
        "starting": words.say("Shuffling…"),
        "fetching": words.say("Fetching the app, so that it works offline from now on…"),
        "updating": words.say("Changing to the new version. Your games are kept."),
        "needs_https": words.say("This page works only from an address that starts with https."),
        "elsewhere": words.say("The app is open in another tab. Only one can keep score."),
        "use_here": words.say("Use it here"),
        "failed": words.say("The app could not start: {reason}", reason="{reason}"),
        "try_again": words.say("Try again"),
    }
