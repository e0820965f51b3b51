package broker

// FreeSpace returns the bytes that are free on the disk that holds the store.
func (b *Broker) FreeSpace() (int64, error) { return freeSpace(b.config.Store) }

// FreeSpace returns the bytes that are free on the disk that holds a path.
func FreeSpace(path string) (int64, error) { return freeSpace(path) }
