# The words that show where sentences begin and end.
# Entries match in any case, unless they have a capital. Abbreviations lack their last stop.

# Whether a full stop after a number can make it an ordinal.
dotted_ordinals: false

words:
  # Abbreviations that never end a sentence.
  titles: >-
    messrs mme mlle Dr drs prof profs e.g i.e cf vs viz capt Lt sgt cmdr adm hon Mr Mrs Ms Rev Wm
    Geo Chas Thos Jas Jno Jos Benj Robt Edw Edwd Richd Saml Danl Fredk Alexr Eliz Margt Pvt Pte Cpl
    Brig Lieut Cdr Flt Sqn Ldr Revd Rt Msgr Supt Insp Cllr attr attrib
  # Abbreviations that may end one.
  abbreviations: >-
    etc st ste mt ft jr sr inc ltd co corp bros dept univ ave blvd rd approx al gen col maj gov sen
    rep pres fr ph.d ed eds esp incl resp sp spp var govt assn jan feb apr jun jul aug sep sept oct
    nov dec sq lb lbs oz hr hrs wt calif mon tue tues weds thu thur thurs fri excl bt bart esq regt
    anon acc cent diam dia illus publ estd mfg hants yorks lancs ven nr opp pl ln terr conc yrs
    mins exh coll repr poss prob inscr sgd engr pub transl trans suppl cu appt nathl abm
  # Abbreviations only when a number follows.
  before_numbers: >-
    no nos fig figs eq eqs p pp vol vols ch chap sec art c ca b d r fl op est mar min max ref tel
    ext cat inv wed sat sun circ obj rm ht
  # Never names, so a capital on one shows that a sentence begins. The lists below count too.
  openers: >-
    we you i there here what why how who where which after before during since until while although
    though however therefore thus hence also yet still today later once some many most all each both
    one two other another any not no yes well let let's it's that's there's here's we're we'll we've
    you're you'll they're what's don't i'm i'll i've just again first second next finally instead
    even only note notice suppose consider imagine remember look think right oh yeah maybe perhaps
    actually despite unlike through over under about several more much few according meanwhile
    moreover furthermore nevertheless eventually sometimes often recently similarly consequently
    otherwise like please three four five six seven eight nine ten you've they've he's she's we'd
    rather indeed
  articles: >-
    the a an
  # Words that need another after them, besides the articles.
  linking: >-
    of to in on at by for from with into onto as and or nor than between its their his our your my
    every whose called named
  # Where a speaker draws breath.
  connectives: >-
    and but so now because then when if okay ok
  # As a first word, they lean on the sentence before.
  pronouns: >-
    it its they their he his she her this that these those such
  # Common finite verbs, which tell a statement from a title.
  verbs: >-
    is are was were has have had can could will would must should does do did cannot isn't aren't
    doesn't
