"""Link text that no headline set has, and that resembles bait: a site's own interface, and plain buying guides."""

import pandas as pd

from training.headlines import heads
from training.templates import expand

TEMPLATES = [
    "Share|Email|Print|Save|Bookmark|Report|Recommend|Comment on|Edit|Translate|Cite|Listen to|Discuss/this/page|story|article|post|video|photo|recipe|job|item/|on Facebook|on X|by email|with a friend|for later",
    "2|4|14|33|87|120|1,204/comments|replies|reviews|answers|likes|photos|people|votes|shares/on this story|on this post|so far|from our readers|found this helpful|are talking about this|in this thread",
    "See|View|Show|Read|Browse|Check out|Explore|Watch|Load|Shop|Discover/all|more|all of our|these|our latest|the latest|all 25|related/stories|articles|videos|photos|deals|results|episodes|products/|here|from this author|on this topic|like this|in this series",
    "Sign up for|Subscribe to|Get|Join|Try|Download|Follow/our|the|your free|our free daily/newsletter|app|briefing|podcast|trial|community/|today|now|here|and never miss a story",
    "Manage|Change|Update|View|Check|Reset|Delete|Track|Review|Forgot|Set up|Renew/your/password|account|order|privacy choices|cookie settings|subscription|email preferences|basket|profile|location/|here|now|?",
    "Learn more about|Find out more about|Read about|Tell us about|Questions about|Click here for more on|Help with/how we use your data|why you are seeing this|this ad|your rights|what we do|how it works|your experience|this feature|our plans/|?",
    "Why am I seeing this|Was this page helpful|Did you find what you were looking for|Do you have a story|Are you there|Not you|Don't have an account|Already a subscriber|Need help|Is this your business|Spotted a mistake|What do you think/?|? Tell us|? Sign in|? Get in touch|? Send us your photos|? Let us know",
    "Here's|This is|See|Find out|Learn/how it works|what's new|what's included|how to get started|how to contact us|what you can do|where to find us|who we are|what our customers say",
    "You may also like|People also viewed|More like this|Recommended for you|Things to do|What's on|Customers who bought this also bought|Pick up where you left off|Your recently viewed items|What to watch|Top picks for you|What links here/|near you|this week|today",
    "The best|Best|The best/|wireless|electric|portable|cheap|outdoor|kids'|smart|travel/kettle|mattress|headphones|backpacks|printer|umbrella|blender|router|towels|rain jackets|vacuum|monitors|luggage|air purifier|socks|tents|toaster|drill|sunscreen|pillows|bike locks|tax software|dog beds|shower curtain/|||for most people|for small kitchens|of 2026|, tested",
]
A_TEMPLATE = 450
LOGIT = -8.0


def rows() -> pd.DataFrame:
    """As if the teacher had rated them."""
    texts = [text for template in TEMPLATES for text in expand(template, A_TEMPLATE)]
    table = pd.DataFrame({"text": texts, "set": "interface", "video": False})
    return table.assign(**{f"teacher_{head}": LOGIT / 2 if head == "crowd" else LOGIT for head in heads.HEADS})
