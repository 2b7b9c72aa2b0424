# A sentence of a reply, in its written form.

string text
Source source           # Fixed phrases and generated sentences have none.
int64 evidence_id -1    # The Evidence that it was made from, or -1.
