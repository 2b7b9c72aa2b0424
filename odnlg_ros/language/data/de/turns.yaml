# ../en explains each list.
fillers: äh, ähm, hm, hmm, mhm, ach, aha, oh, wow, ok, okay, also, na, na ja, so, tja, bitte, mal
lead_ins: und, aber, jetzt, dann, hey, hallo, entschuldigung, sag mal, roboter, ja, nein
artefacts: >-
  untertitel der, untertitel im auftrag, untertitel von, untertitelung des, musik,
  vielen dank fürs zuschauen, danke fürs zuschauen, bis zum nächsten mal
courtesies: danke, danke schön, dankeschön, vielen dank, tschüss
stops: >-
  stopp, stop, halt, hör auf, hören sie auf, aufhören, ruhe, sei still, sei leise, genug,
  das reicht, warte, moment, abbrechen, hör auf zu reden, kannst du aufhören, du kannst aufhören,
  sei ruhig, halt den mund, halt die klappe, schluss, schluss damit, es reicht, das genügt,
  genug davon, einen moment, vergiss es, lass gut sein, kein interesse, das weiß ich schon,
  lass mich ausreden
question_words: >-
  was, warum, wieso, weshalb, wie, wer, wen, wem, wessen, welche, welcher, welches, welchen,
  welchem, wo, woher, wohin, wann, woraus, wodurch, wofür, womit, wovon, worüber, wozu, wieviel
conjunctions: ""
auxiliaries: >-
  ist, sind, war, waren, hat, haben, kann, kannst, können, könnte, gibt, wird, werden, würde,
  muss, stimmt, weißt, wissen
requests: >-
  erzähl, erzähle, erzählen sie, erklär, erkläre, erklären sie, beschreib, beschreibe, sag mir,
  sagen sie, ich möchte wissen, ich will wissen, ich frage mich, wiederhole, noch einmal, nochmal
relatives: was, wie, wo, welche, welcher, welches
doubtful: kann ich, darf ich
asides: >-
  was für ein, wie schön, wie toll, wie cool, wie süß, wie interessant, wollen wir, sollen wir,
  gehen wir, können wir gehen, willst du, hast du, wo ist mein, wo ist meine, wo ist mama,
  wo ist papa, ist ja, echt, wirklich
tags: oder, nicht wahr, gell, ne
remark_words: >-
  ich, mir, mich, mein, meine, wir, uns, du, dein, er, sie, es, hier, da, dort, ist, sind, war, bin,
  hat, habe, nicht, schau, guck, komm, mama, papa, kinder, schön, toll, cool, super, langweilig,
  interessant, sehr, danke
connectives: >-
  als, am, an, auf, aus, bei, bis, für, im, in, mit, nach, ob, oder, ohne, über, vom, von, während,
  weil, wenn, zum, zur, zwischen
dangling: der, die, das, den, dem, des, ein, eine, einen, und, gibt es, sag mir
half_questions: wie, welche, welcher, welches
