# Where a sentence came from.

string file             # Relative to the folder that was trained on. Empty: there is no source.
float64 start_s -1.0    # Times in a subtitle file, or -1.
float64 end_s -1.0
int32 line -1           # A place in a document, or -1.
int32 page -1
string heading
