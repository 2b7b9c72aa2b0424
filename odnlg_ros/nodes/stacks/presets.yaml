# docs/robot.md explains the keys. Names are relative, so that a namespace separates robots.

asr:
  string:
    topic: odnlg/heard
    type: std_msgs/msg/String
    field: data
  ros4hri:
    topic: humans/voices/{id}/speech
    type: hri_msgs/msg/LiveSpeech
    field: final
    # Some recognisers announce their one voice once, before anybody is listening.
    ids: [anonymous_speaker]
    tracked: {topic: humans/voices/tracked, type: hri_msgs/msg/IdsList, field: ids}
  whisper_ros:
    action: whisper/listen
    type: whisper_msgs/action/STT
    field: transcription.text
    # Its voice detection stays off after a sound without words, though the goal is still open.
    enable_service: whisper/enable_vad
  whisper_ros_stream:
    topic: whisper/transcription
    type: whisper_msgs/msg/Transcription
    field: text
    # Its voice detection starts off, and the stream node never turns it on.
    enable_service: whisper/enable_vad
  speech_recognition_msgs:
    topic: speech_to_text
    type: speech_recognition_msgs/msg/SpeechRecognitionCandidates
    field: transcript.0

tts:
  string:
    topic: odnlg/say
    type: std_msgs/msg/String
    field: data
  audio_common:
    action: say
    type: audio_common_msgs/action/TTS
    field: text
    language_field: language
    # The espeak server puts the text between single quotes in a shell command.
    replace: {"'": "’"}
  sound_play:
    action: sound_play
    type: [sound_play_msgs/action/SoundRequest, sound_play/action/SoundRequest]
    field: sound_request.arg
    # SAY and PLAY_ONCE. The zero defaults mean "stop" and "mute".
    values: {sound_request.sound: -3, sound_request.command: 1, sound_request.volume: 1.0}
    # It refuses cancellation, and may not read this request until the sentence is over.
    stop:
      topic: robotsound
      type: [sound_play_msgs/msg/SoundRequest, sound_play/msg/SoundRequest]
      values: {sound: -1, command: 0}
    can_stop: false
  ros4hri:
    action: skill/say
    type: communication_skills/action/Say
    field: input
    # NORMAL_PRIORITY. The field's default, 0, does not outrank a dialogue manager's idle chat.
    values: {meta.priority: 128}
    error_field: [result.error_msg, result.error_code]
  pal:
    action: tts_engine/tts
    type: [tts_msgs/action/TTS, pal_tts_msgs/action/TTS]
    field: input
    error_field: error_msg
  naoqi:
    topic: speech
    type: std_msgs/msg/String
    field: data
  odnlg:
    action: odnlg/speak
    type: odnlg_ros/action/Say
    field: text
    language_field: language
