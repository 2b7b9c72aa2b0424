int8 sound
int8 command
float32 volume
string arg
string arg2
