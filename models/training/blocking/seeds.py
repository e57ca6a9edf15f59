"""Words and wordings that mark the broad topics and forms of clickbait. They label the training text weakly."""

import re

TOPICS = {
    "film and tv": "movie movies film films tv netflix episode episodes character characters disney pixar marvel potter hogwarts thrones trailer sitcom cartoon cast finale oscars hbo anime superhero jedi simpsons bachelor villain scene sequel reboot spoilers avengers batman gilmore seinfeld sherlock downton grey hunger twilight spongebob nickelodeon princess princesses mockingjay snl oscar emmys",
    "celebrities": "celebrity celebrities celeb celebs kardashian kardashians jenner kylie hollywood actress actor royal royals meghan middleton bollywood carpet paparazzi teigen gosling aniston dicaprio clooney famous supermodel kim khloe kourtney kendall gigi hadid chrissy angelina pitt cumberbatch efron lawrence schumer deepika priyanka kapoor markle met gala selfie instagrams",
    "music": "song songs album lyrics music band singer rapper concert beyonce adele bieber swift rihanna drake playlist grammys pop zayn kanye musical taylor ariana selena gomez minaj gaga britney miley direction boyband emo rap guitar singing singers tour musicians musician",
    "politics": "trump obama clinton hillary biden president election republicans republican democrats gop congress senate senator brexit government vote voters liberals political putin campaign immigration racist pelosi impeachment sanders bernie donald liberal conservative conservatives democrat minister parliament refugees protest protesters politicians politics cruz romney maga voting debate tariffs",
    "relationships": "dating boyfriend girlfriend relationship relationships sex wedding marriage couples couple crush tinder soulmate ex breakup married romantic single valentine kiss proposal bride love date dates husband wife girlfriends boyfriends cheating flirt lesbian weddings divorce sexual romance engaged hookup",
    "friends": "friend friends friendship bff bffs roommate roommates introvert introverts",
    "food and drink": "food foods recipes recipe pizza cheese chocolate dinner dinners breakfast dessert desserts eat snacks cake cookies coffee wine cocktails burger vegan restaurant delicious candy starbucks cooking beer chicken meal meals lunch bacon pasta taco tacos sandwich donuts cupcakes fries mcdonald snack tasty cook drink drinks drinking alcohol tea pie soup avocado nutella baking chef potato",
    "money and work": "money job jobs boss career salary rich millionaire billionaire business stocks stock market economy tax retirement ceo bank investors interview employees office workers retail debt work careers hiring resume paid pay wealth wealthy income credit loan mortgage invest investing bitcoin entrepreneurs startup companies coworkers coworker budget earnings",
    "shopping": "products amazon gifts gift buy sale deals etsy shopping",
    "health": "health cancer doctor doctors diet weight workout fitness sleep anxiety depression disease mental brain exercise symptoms period yoga gym coronavirus healthy virus therapy healthier illness pain stress sick hospital nurse nurses pregnancy covid vaccine drug drugs disorder autism body fat workouts wellness",
    "fashion and beauty": "makeup fashion hair beauty dress outfit outfits clothes tattoos tattoo lipstick shoes wear skin jeans style nail costume costumes bra sephora dresses clothing hairstyles hairstyle eyebrows eyeliner skincare lingerie wearing wore nails beard beards curly wardrobe leggings bikini model models",
    "travel and places": "travel city cities places country countries vacation trip beach hotel flight airport london australia australian canada canadian scottish british town island tourists california america americans australians canadians britain ireland irish scotland india indian japan paris nyc york texas florida chicago toronto sydney melbourne mumbai europe destinations traveling abroad state states",
    "technology": "iphone app apps google tech smartphone phone computer robot ai microsoft android gadgets software facebook emoji laptop hackers internet snapchat apple ipad ios samsung windows pixel tesla drone gadget feature features whatsapp chatgpt phones wifi technology robots texting",
    "games": "gaming gamer gamers pokemon minecraft nintendo fortnite xbox playstation sims mario",
    "family": "parents parent parenting mom moms mum dad dads kids baby babies toddler daughter son sister siblings mother father grandma pregnant children family mothers fathers mums kid child childhood grandparents grandmother brother brothers sisters sibling twins toddlers newborn parenthood",
    "animals": "dog dogs cat cats puppy puppies kitten kittens animals animal pet pets shark bird horse zoo wildlife elephant snake panda pug corgi corgis pup pups bunny goat bear bears lion tiger monkey sloth penguin whale spider spiders birds pig hamster doggo",
    "home": "home diy decor apartment kitchen bedroom furniture ikea cleaning garden organize room bathroom decorating homes house houses crafts craft projects decorate plants bed rooms closet laundry interior",
    "school": "school college teacher teachers student students university exam class graduation homework campus finals schools classroom teaching education grad uni majors major studying exams prom professor",
    "books and words": "book books novel novels author reading writers poem poems words grammar spelling literature library",
    "sport": "football nfl nba soccer olympic olympics baseball basketball tennis golf cricket athletes coach rugby quarterback lebron ufc wwe league sports player players team fifa hockey wrestling boxing bowl kohli ronaldo messi",
    "crime": "police murder killer crime prison arrested cop cops jail shooting killed stolen trial victim murders murdered criminal crimes officer rape robbery suspect kidnapped serial thief scam",
    "science": "scientists science nasa space planet mars earth universe climate physics moon aliens ancient history",
    "personality": "zodiac horoscope personality astrology birthday birth",
    "humour": "tweets tumblr memes funny hilarious jokes laugh puns fails pictures funniest",
}

NUMBER = r"(\d{1,3}|three|four|five|six|seven|eight|nine|ten)"
# Over folded tokens joined by spaces. The first that matches names the form.
FORMS = {
    "quiz": r"\b(quiz|trivia|can we guess|we 'll (guess|tell|reveal|give)|we know (your|which|what|if|how)|based on your|how well do you|can you (guess|name|pass|identify|spot|tell|match|get|pick|find|solve)|how many of these|would you rather|(test|poll) will|will (determine|reveal|tell you)|do you (actually |really )?(remember|know))\b|^(which|what|who|how|where) .*\b(are you|should you|is your|do you|would you|will you|have you|matches your|were you|should be your)\b|^(are|can|do|should|would|could|have) you\b",
    "list": rf"^(the |these |here are |here 's |top |just |literally |the top )*{NUMBER} (?!- |%|years?\b|million|people (killed|dead)|dead|killed)|\b{NUMBER} (\w+ )?(things|ways|reasons|times|signs|tips|facts|photos|pictures|products)\b|\branking\b",
    "trial": r"^(i|we) (tried|tested|asked|ate|wore|spent|went|did|made|got|used|let|gave|lived|took|had)\b|\b(try|tried|tries|taste test)\b.*\b(first time|for a (week|day|month))|^(\w+ ){1,3}try\b|\bfor (a week|the first time)$",
    "reaction": r"\b(people (are|can 't|cant|think|love|have)|(the internet|twitter|fans|everyone) (is|are|can 't|has|have|was|went|loves|reacts?)|(goes|going|went) viral|freaking out|and (it|its|they|theyre|i|we|people|now) ?('s|'re|'m|was|is|are|were)|reactions?|response|shut down|clapped back|just|omg|perfect|hilarious(ly)?|adorable)\b",
    "advice": r"^(here 's |heres |this is )?how to\b|\b(how to|you (should|need to|can|must)|tips|hacks?|guide to|ways? to|need to know)\b",
    "tease": r"^(this|these|here|heres|watch|why|what happen\w+|the (real |surprising |one )?(reason|truth|secret)|you won|you wont|you 'll never|he|she|they)\b|\b(this|these|here 's|heres|what happen\w+|reason|secret|reveals?|will (make|shock|surprise|blow))\b",
    "question": r"\?$|^(is|are|does|did|can|should|will|could|do|was|has|would) ",
    "statement": r"",
}


def topic_of(tokens: list[str]) -> int:
    """The one topic whose words occur; -1 for none or several."""
    found = [index for index, words in enumerate(_TOPIC_WORDS) if words.intersection(tokens)]
    return found[0] if len(found) == 1 else -1


def form_of(tokens: list[str]) -> int:
    return next(index for index, pattern in enumerate(FORMS.values()) if re.search(pattern, " ".join(tokens)))


_TOPIC_WORDS = [set(words.split()) for words in TOPICS.values()]
