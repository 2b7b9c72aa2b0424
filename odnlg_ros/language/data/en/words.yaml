# The stemmer and word lists of English.
stemmer: english
networks: english  # A set of pretrained networks, from odnlg_ros/networks/sets.

# Lists of single words, in lower case.
words:
  demonstrative: such that then these this those
  and: and
  or: or
  stop: >-
    arent cant didnt doesnt dont hows im isnt theres wasnt wheres whos whys wont
    a about actually again all also am an and any anybody anyone are aren as at basically be been
    being but by can could d describe did didn do does doesn doing don else ever exactly explain
    for from get gets getting got had has have having he her here hers him his how i if in into is
    isn it its just know let like ll m many may me might much must my of oh ok okay on onto or our
    out please re really robot s say shall she should so some something t tell than that the their
    them then there these they thing things this those to uh um up us ve very was wasn we well were
    what whats when where which while who whom whose why will with would yeah you your
  # Searched for, yet never part of a subject's name.
  function: >-
    above across after against almost along already although always among another around away back
    because before behind below between beyond both called come comes down due during each either
    enough even every example fact far few first going however kind last later least less lot made
    make makes more most near neither never next no none nor not now off often once one ones only
    other others over own part per quite rather rest result same second several since sort still
    such therefore though three through throughout thus time times today together too toward
    towards two under unless until upon used using way ways whether within without yet
  # Words by which a speaker points, works sums or runs a class.
  talk: >-
    case stuff assume blackboard board book call chapter class course cosine delta demonstration discuss discussed
    divided draw equal equals equation exam figure go gonna guys homework idea left lecture look looks
    mean minus omega page picture plus point problem put question read remember right said saw see
    semester show shown shows side sine slide squared suppose table take talk talked talking term theta
    think told try want watch week write written zero
  # A noun phrase is looked for after these.
  before_noun: the a an of about
  negation: no not never none nothing nobody neither nor cannot without t
  hedge: >-
    about according allegedly almost apparently approximately attributed believed could estimated
    generally if legend likely may maybe might most mostly nearly often perhaps possibly presumably
    probably rarely reportedly reputedly roughly seem seems seldom some sometimes supposedly thought
    typically unless unlikely usually
  # Words of exception and condition.
  restriction: >-
    although apart assuming barring besides but conditions depending except excepting exception
    exceptions excluded excluding however instead least nevertheless only or otherwise provided
    providing subject though until when whenever whether yet
  # Fillers and connectives that may instead be an item of a list.
  also_content: again boy good like look notice now remember right see still well
  # Said twice running, these are a stutter; "that that" and "very very" may be meant.
  stutter: a an and but for i if it of the they this to we when you
  # No clause ends in one of these, so a speaker who breaks off there has stated nothing.
  unfinished: a an and because but if its m my of or our re s the their we your
  determiner: the a an our
  auxiliary: >-
    is are was were has have had does do did can could will would may might must should became
    becomes
  # A clause that opens with one of these cannot be said apart from the one before.
  subordinator: although and because nor or otherwise though unless whereas which while who with
  clause: because but if it so that then they this when where which while who
  # The word after one of these is taken for a verb.
  before_verb: it he she they which who
  # A subject with one of these is not something a later pronoun stands for as it is.
  vague: each every no none some many most few several one both another other such all any
  article: the
