uint8 error_code
string error_msg
