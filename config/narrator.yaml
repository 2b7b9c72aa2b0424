# Copy this, edit it, and pass it as config:=FILE. docs/ros-reference.md lists every parameter.
# One section serves all three nodes, in any namespace; each takes the parameters that it has.
/**:
  ros__parameters:
    model: ""
    threads: 2
    min_confidence: 0.5
    realiser: grounded
    asr: string
    tts: string
    words_per_minute: 150.0
    wake_phrase: ""
