# The words that show where sentences begin and end.
# Entries match in any case, unless they have a capital. Abbreviations lack their last stop.

# Whether a full stop after a number can make it an ordinal.
dotted_ordinals: true

words:
  # Abbreviations that never end a sentence.
  titles: >-
    dr prof hr fr bzw ca vgl sog ggf evtl inkl zzgl bspw z.b d.h hl dipl ing geb gest vs Mr Mrs Ms
    Rev zugeschr gegr erb gebr joh wilh friedr
  # Abbreviations that may end one.
  abbreviations: >-
    usw etc chr jh jhd jhdt mio mrd tsd st str co jr sen engl lat griech frz dt ital span allg bzgl
    ehem eigtl insb med nat rer phil al hrsg mind max min std jan feb apr aug sep sept okt nov dez
    mo di mi fr sa erw erm tgl
  # Abbreviations only when a number follows.
  before_numbers: >-
    nr abb bd kap art abs tel tab s inv rd do so
  # Never names, so a capital on one shows that a sentence begins. The lists below count too.
  openers: >-
    ich wir du ihr man hier dort da was wer wie wo warum nach vor seit während obwohl heute später
    danach dabei dadurch daher deshalb damit dazu außerdem auch doch jedoch nur noch viele einige
    alle jeder jede nicht ja nein trotz bis erst zudem schließlich
  articles: >-
    der die das den dem des ein eine einer einem einen eines
  # Words that need another after them, besides the articles.
  linking: >-
    von vom zu zum zur in im am an auf aus bei beim mit für durch über unter zwischen um und oder
    als dass
  # Where a speaker draws breath.
  connectives: >-
    und aber denn weil dann wenn also jetzt nun so
  # As a first word, they lean on the sentence before.
  pronouns: >-
    er sie es dies diese dieser dieses diesen sein seine ihre
  # Common finite verbs, which tell a statement from a title.
  verbs: >-
    ist sind war waren hat haben hatte wird werden wurde wurden kann können muss gibt
