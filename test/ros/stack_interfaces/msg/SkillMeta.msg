string caller
uint8 priority
