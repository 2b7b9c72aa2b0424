"""The words that show where sentences begin and end, for each language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    """Entries match in any case, unless they have a capital. Abbreviations lack their last stop."""

    code: str
    titles: frozenset[str]  # Abbreviations that never end a sentence.
    abbreviations: frozenset[str]  # Those that may.
    before_numbers: frozenset[str]  # Abbreviations only when a number follows: "No. 5".
    openers: frozenset[str]  # Never names, so a capital on one shows that a sentence begins.
    articles: frozenset[str]
    linking: frozenset[str]  # Words that need another after them.
    connectives: frozenset[str]  # Where a speaker draws breath.
    pronouns: frozenset[str]  # As a first word, they lean on the sentence before.
    verbs: frozenset[str]  # Common finite verbs, which tell a statement from a title.
    dotted_ordinals: bool = False  # "3. Oktober"


def _language(code: str, *, dotted_ordinals: bool = False, **lists: str) -> Language:
    words = {name: frozenset(text.split()) for name, text in lists.items()}
    # English names turn up in every language.
    words["titles"] |= {"Mr", "Mrs", "Ms", "Rev"}
    words["linking"] |= words["articles"]
    words["openers"] |= words["linking"] | words["connectives"] | words["pronouns"] | words["verbs"]
    return Language(code, dotted_ordinals=dotted_ordinals, **words)


_ENGLISH = _language(
    "en",
    titles="messrs mme mlle Dr drs prof profs e.g i.e cf vs viz capt Lt sgt cmdr adm hon",
    abbreviations="""etc st ste mt ft jr sr inc ltd co corp bros dept univ ave blvd rd approx al
        gen col maj gov sen rep pres fr ph.d ed eds esp incl resp sp spp var govt assn
        jan feb apr jun jul aug sep sept oct nov dec sq lb lbs oz hr hrs wt calif""",
    before_numbers="no nos fig figs eq eqs p pp vol vols ch chap sec art c ca b d r fl op est mar "
    "min max ref tel ext cat inv",
    openers="""we you i there here what why how who where which after before during since until
        while although though however therefore thus hence also yet still today later once some
        many most all each both one two other another any not no yes well let let's it's that's
        there's here's we're we'll we've you're you'll they're what's don't i'm i'll i've just
        again first second next finally instead even only note notice suppose consider imagine
        remember look think right oh yeah maybe perhaps actually despite unlike through over under
        about several more much few according meanwhile moreover furthermore nevertheless
        eventually sometimes often recently similarly consequently otherwise like please
        three four five six seven eight nine ten you've they've he's she's we'd rather indeed""",
    articles="the a an",
    linking="""of to in on at by for from with into onto as and or nor than between
        its their his our your my every whose called named""",
    connectives="and but so now because then when if okay ok",
    pronouns="it its they their he his she her this that these those such",
    verbs="""is are was were has have had can could will would must should does do did cannot
        isn't aren't doesn't""",
)

_SPANISH = _language(
    "es",
    titles="sr sra srta sres dr dra prof profa lic ing dña sto sta gral ej p.ej vs cf av avda",
    abbreviations="etc ud uds vd vds ee uu ee.uu aprox cía dpto ed jr st al hab admón",
    before_numbers="no núm nro pág págs p pp fig vol cap art tel c ca s h",
    openers="""yo nosotros se lo le hay no sí qué cómo cuándo dónde quién cuál tras desde hasta
        durante después antes además también así aquí allí hoy muchos muchas algunos algunas todos
        todas cada otro otra otros según mientras aunque ya más solo luego finalmente""",
    articles="el la los las un una unos unas",
    linking="de del a al en con por para sin entre sobre y o que su",
    connectives="y pero porque entonces cuando si ahora como bueno pues",
    pronouns="él ella ellos ellas esto este esta estos estas eso ese esa su sus",
    verbs="es son era eran fue fueron está están ha han había tiene tienen puede pueden hay",
)

_GERMAN = _language(
    "de",
    titles="dr prof hr fr bzw ca vgl sog ggf evtl inkl zzgl bspw z.b d.h hl dipl ing geb gest vs",
    abbreviations="""usw etc chr jh jhd jhdt mio mrd tsd st str co jr sen engl lat griech frz dt
        ital span allg bzgl ehem eigtl insb med nat rer phil al hrsg mind max min std
        jan feb apr aug sep sept okt nov dez""",
    before_numbers="nr abb bd kap art abs tel tab s inv rd",
    openers="""ich wir du ihr man hier dort da was wer wie wo warum nach vor seit während obwohl
        heute später danach dabei dadurch daher deshalb damit dazu außerdem auch doch jedoch nur
        noch viele einige alle jeder jede nicht ja nein trotz bis erst zudem schließlich""",
    articles="der die das den dem des ein eine einer einem einen eines",
    linking="""von vom zu zum zur in im am
        an auf aus bei beim mit für durch über unter zwischen um und oder als dass""",
    connectives="und aber denn weil dann wenn also jetzt nun so",
    pronouns="er sie es dies diese dieser dieses diesen sein seine ihre",
    verbs="ist sind war waren hat haben hatte wird werden wurde wurden kann können muss gibt",
    dotted_ordinals=True,
)

_PORTUGUESE = _language(
    "pt",
    titles="sr sra srta srs dr dra prof profa eng exmo exma sto sta ex p.ex vs cf av",
    abbreviations="etc ltda cia aprox ed jr st al hab séc sécs",
    before_numbers="no n núm pág págs p pp fig vol cap art tel c ca",
    openers="""eu nós você se não sim há quem qual onde após desde até durante depois antes além
        também assim aqui ali hoje muitos muitas alguns algumas todos todas cada outro outra
        segundo enquanto embora já mais só porém contudo finalmente""",
    articles="o a os as um uma",
    linking="""de do da dos das em no na nos nas ao à com por pelo pela para sem
        entre sobre e ou que seu sua""",
    connectives="e mas porque então quando se agora como bem pois",
    pronouns="ele ela eles elas isto isso este esta estes estas esse essa seu sua",
    verbs="é são era eram foi foram está estão tem têm tinha pode podem há",
)

LANGUAGES = {one.code: one for one in (_ENGLISH, _SPANISH, _GERMAN, _PORTUGUESE)}
