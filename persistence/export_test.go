package persistence

import "github.com/nats-io/nats.go/jetstream"

// Raw lets tests of the store as a whole write records of their own.
func (s *Store) Raw() (js jetstream.JetStream, battles jetstream.Stream) { return s.js, s.battles }
