package storage

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/fogline/fogline/persistence/streams"
)

// messageOverhead is what a message takes in NATS's files beyond its subject and data.
const messageOverhead = 30

// messages is what one stream holds. A message never changes once it is added.
type messages struct {
	// all and the lists in bySubject are in the order of Seq.
	all       []*streams.Message
	bySubject map[string][]*streams.Message
	bytes     uint64
}

func newMessages(from []*streams.Message) *messages {
	m := &messages{bySubject: map[string][]*streams.Message{}}
	for _, message := range from {
		m.add(message)
	}
	return m
}

func (m *messages) add(message *streams.Message) {
	m.all = append(m.all, message)
	m.bySubject[message.Subject] = append(m.bySubject[message.Subject], message)
	m.bytes += uint64(len(message.Subject) + len(message.Data) + messageOverhead)
}

// candidates returns a list that includes every message on some subjects.
func (m *messages) candidates(subjects string) []*streams.Message {
	if strings.ContainsAny(subjects, "*>") {
		return m.all
	}
	return m.bySubject[subjects]
}

// from returns the candidates at or after a Seq.
func (m *messages) from(subjects string, seq uint64) []*streams.Message {
	list := m.candidates(subjects)
	i, _ := slices.BinarySearchFunc(list, seq, func(message *streams.Message, seq uint64) int {
		return cmp.Compare(message.Seq, seq)
	})
	return list[i:]
}

func (m *messages) first(subjects string, seq uint64) *streams.Message {
	for _, message := range m.from(subjects, seq) {
		if matches(subjects, message.Subject) {
			return message
		}
	}
	return nil
}

func (m *messages) last(subjects string) *streams.Message {
	for _, message := range slices.Backward(m.candidates(subjects)) {
		if matches(subjects, message.Subject) {
			return message
		}
	}
	return nil
}

// lastSeq returns the Seq of a subject's last message, or 0.
func (m *messages) lastSeq(subject string) uint64 {
	if last := m.last(subject); last != nil {
		return last.Seq
	}
	return 0
}

// list returns the messages on some subjects that a consumer starts with.
func (m *messages) list(subjects string, start streams.Start) []*streams.Message {
	var found []*streams.Message
	for _, message := range m.from(subjects, start.Seq) {
		if matches(subjects, message.Subject) && (!start.LastOfEach || message == m.last(message.Subject)) {
			found = append(found, message)
		}
	}
	return found
}

func (m *messages) purge(selection streams.Selection) {
	selected := m.list(cmp.Or(selection.Subjects, ">"), streams.Start{})
	selected = selected[:len(selected)-min(len(selected), int(selection.Keep))]
	purged := map[uint64]bool{}
	for _, message := range selected {
		if selection.Before == 0 || message.Seq < selection.Before {
			purged[message.Seq] = true
		}
	}
	m.remove(purged)
}

// remove removes the messages with some Seqs, and reports whether there were any.
func (m *messages) remove(seqs map[uint64]bool) bool {
	count := len(m.all)
	kept := slices.DeleteFunc(m.all, func(message *streams.Message) bool { return seqs[message.Seq] })
	if len(kept) == count {
		return false
	}
	*m = *newMessages(kept)
	return true
}

// matches reports whether a pattern, which may have NATS's wildcards, selects a subject.
func matches(pattern, subject string) bool {
	for pattern != subject {
		wanted, restOfPattern, _ := strings.Cut(pattern, ".")
		token, restOfSubject, _ := strings.Cut(subject, ".")
		switch {
		case token == "":
			return false
		case wanted == ">":
			return true
		case wanted != "*" && wanted != token:
			return false
		}
		pattern = restOfPattern
		subject = restOfSubject
	}
	return true
}

// copyOf returns a message, or nil, that its reader may change.
func copyOf(message *streams.Message) *streams.Message {
	if message == nil {
		return nil
	}
	copied := *message
	copied.Data = bytes.Clone(message.Data)
	return &copied
}
