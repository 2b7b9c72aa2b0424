# Which English sentences are rewritten to stand alone, and how a rewrite is checked.

# Regular expressions, matched with regard to case. Line breaks are ignored.
patterns:
  # Holds a word for something said before, further on than `leaning` looks, or
  # a time or place that is measured from something said before.
  pointing: |-
    ^[^,]{1,50}, (?:it|its|they|their|he|his|she|her|that)\b|
    \b(?:[Tt]his|[Tt]hese|[Tt]he (?:former|latter))\b|
    \b(?:(?:year|month|week|day|decade|centurie)s? (?:later|earlier)|(?:[Tt]hat|[Tt]he) (?:following|next|same) (?:year|month|day))\b
  # Has a pronoun so early that it probably stands for something in another sentence.
  pronoun: |-
    ^(?:[^,]{1,50}, |(?:\S+ ){0,3})(?i:it|its|they|their|them|he|his|she|her)\b|
    ^\S+(?: [^A-Z\s]\S*)* (?:he|she|his|her|him)\b
  # In a label: opens with a part or kind of the object, as in "The lid is".
  part: |-
    ^(?:[^,]{1,40}, )?[Tt]he [a-z]+(?:['’]s \w+)? (?:is|are|was|were|has|have|had|\w+ed)\b
  # In captions: a sign of a talk that was not written beforehand.
  impromptu: |-
    \b(?:I|my|me|OK|[Oo]kay|[Ll]et['’]s|gonna|going to|you know)\b|^(?:So|Well|Now),? |, right\?

words:
  # Qualifiers that only tie a sentence to the one before, so that a rewrite may drop them.
  linking: also besides but however instead nevertheless yet
  # A rewrite may bring these in, as it may stop words.
  joining: after because before
  # Before a noun, these limit what a later pronoun stands for.
  limiting: certain few many most other several some
  pronoun: he her him his it its she their them they
  plural: such their them these they those

# For the model that `odnlg train --writer` names. An example is a title, the text before, the
# sentence and the reply.
instructions: >-
  A robot will speak one sentence of a text by itself. Rewrite the sentence so that a listener
  understands it without the text. Replace pronouns with what they stand for, in words from the
  title or the text before, and a phrase such as "this coffin" with the title if it means that.
  Make the smallest edit that works. Keep every number, negation, hedge
  and condition, and add no fact. Reply with the rewritten sentence alone. Reply SAME if the
  sentence already stands alone. Reply SKIP if it cannot be mended, or if you are in doubt.
examples:
  - [Levers, Look at the drawing on the left., It is longer than that one., SKIP]
  - [Otters, Sea otters live in kelp forests., They may eat a quarter of their weight each day.,
     Sea otters may eat a quarter of their weight each day.]
  - [Glass, Sand melts in a very hot furnace., It is hard to cut glass without cracking it., SAME]
  - [Brass Sextant, Sailors measured the height of stars., Its mirror was replaced in 1910.,
     The mirror of the Brass Sextant was replaced in 1910.]
