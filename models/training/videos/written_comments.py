"""Model-written comments for the stances that the labelled set has few of."""

from training.templates import expand

NEITHER, FAKE, MISLED, VOUCHES = range(4)
TEMPLATES = {
    VOUCHES: [
        "|wow|finally|for once|ok|honestly|thank you,/not clickbait|this is not clickbait|it wasn't clickbait|no clickbait|this isn't clickbait|it's actually not clickbait|zero clickbait|that was not click bait/|for once|at all|this time|!|, respect|, he really did it",
        "|I thought it was clickbait but|came expecting clickbait but|I was sure this was fake but|looks like clickbait but/it's real|he actually did it|it delivered|the title is true|the thumbnail really happens|it is legit|I was wrong/|!|lol",
        "the title|the thumbnail|this title|his thumbnails|title/didn't lie|doesn't lie|was accurate|is not misleading|is honest|delivered|checks out|wasn't a lie|is correct/|for once|!|at all",
        "this is|it's|the video is|guys it is|ye/not fake|real, not fake|not staged|100% real|not a hoax|fake nahi hai|sach hai/|, I was there|, stop saying that|, look it up",
        "finally|at last|thank you for/a video|a channel|a title|someone/without clickbait|that isn't clickbait|with no clickbait|that doesn't mislead",
    ],
    NEITHER: [
        "I love|great|nice|who drew|what a beautiful|what font is in|song in|lol at/the thumbnail|the title|that thumbnail|the title card|the title track/|!|?|so much",
        "how do you|this is how to|I learned to|it's easy to|thanks, now I can/spot a fake|tell a fake from a real one|avoid a scam|recognise fake news|spot clickbait/|!|online",
        "her|his|their|my friend's|the senator's/smile|accent|tan|laugh|rolex|id|apology|friends/is so fake|looks fake|was fake|is fake lol",
        "politicians|the media|these companies|my ex|the government|that lawyer/always lie|are liars|lied to us|mislead people|are a scam|spread fake news/|!|every day",
        "he won|they deserve|she defended|what a fight for/the title|the world title|another title/|again|this year",
        "so good|this is amazing|she is so talented|beautiful/it looks fake|it almost seems unreal|I can't believe it's real",
        "not a|never a|this was not a|definitely not a/waste of time|boring minute/|!|, thank you",
    ],
    MISLED: [
        "|nice|another|total|pure|stop the|reported for|disliked for|such/clickbait|click bait|misleading title|misleading thumbnail|fake thumbnail|clickbait title/|!|again|smh|bro",
        "where is|where was|so where's|I never saw|when does he show|still waiting for/the thumbnail|the thing in the thumbnail|the part from the title|the picture on the cover/|?|??|in the video",
        "the thumbnail|the title|your title/never happens|is a lie|has nothing to do with the video|isn't even in the video|is misleading|lied|doesn't match the video/|!|, disliked",
        "saved you|to save you|don't waste/10 minutes|your time|a click/, nothing happens|, he never does it|, skip to 8:40|, it's not in the video",
        "thumbnail|title|photo|heading/kuch aur video kuch aur|galat hai|me kuch aur hai|jhootha hai|alag video alag/|bhai|yaar",
        "|kyu|sirf|faltu me/time waste kiya|time barbad kiya|views ke liye kuch bhi|pagal banate ho|ullu banaya|bewakoof bana rahe ho/|bhai|logo ko",
    ],
    FAKE: [
        "|this is|it's|so|obviously|totally|100%/fake|staged|scripted|fake news|fake video|fake trailer|edited|ai generated|a hoax|false news|wrong information|fan made/|!|lol|bro|, reported",
        "|ye|sab|bilkul|kitna/jhooth|jhuth|jhut|juth|jhoot|galat news|jhuti khabar|fek|feke|farzi|nakli|galat khabar|afwah/|hai|h|bolte ho|mat bolo|mat failao|hai ye",
        "|यह|सब|बिल्कुल/झूठ|झूठी खबर|फेक|गलत खबर|फर्जी|अफवाह/|है|मत बोलो|न्यूज",
        "stop|don't keep|why are you|please stop/spreading fake news|lying to your viewers|making fake videos|spreading rumours|posting false news/|!|for views",
    ],
}
A_TEMPLATE = 45


def examples() -> list[tuple[str, int]]:
    return [
        (text, stance)
        for stance, templates in TEMPLATES.items()
        for template in templates
        for text in expand(template, A_TEMPLATE)
    ]
