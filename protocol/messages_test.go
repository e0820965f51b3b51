package protocol_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestControlMessagesOnTheWire(t *testing.T) {
	for text, message := range map[string]protocol.Message{
		`{"type":"hello","protocol":1,"name":"Zoë"}`: protocol.Hello{Protocol: 1, Name: "Zoë"},
		`{"type":"play"}`:        protocol.Play{},
		`{"type":"leave"}`:       protocol.Leave{},
		`{"type":"resync"}`:      protocol.Resync{},
		`{"type":"ping","id":7}`: protocol.Ping{ID: 7},
		`{"type":"pong","id":7}`: protocol.Pong{ID: 7},
		`{"type":"roster","seats":[{"seat":2,"name":"a"}]}`: protocol.Roster{
			Seats: []protocol.Occupant{{Seat: 2, Name: "a"}},
		},
		`{"type":"ended","battle":"b","reason":"left"}`: protocol.Ended{Battle: "b", Reason: protocol.EndedLeft},
		`{"type":"error","code":"in_battle","message":"why"}`: protocol.Error{
			Code: protocol.ErrorInBattle, Message: "why",
		},
		`{"type":"roster_change","freed":[0]}`: protocol.RosterChange{Freed: []int{0}},
		`{"type":"later"}`:                     protocol.Unknown{Type: "later"},
	} {
		if got, err := protocol.MarshalMessage(message); err != nil || string(got) != text {
			t.Errorf("wrote %s, %v; want %s", got, err, text)
		}
		if got, err := protocol.ParseMessage([]byte(text)); err != nil || !reflect.DeepEqual(got, message) {
			t.Errorf("read %s as %#v, %v", text, got, err)
		}
	}
}

func TestMalformedControlMessages(t *testing.T) {
	malformed := []string{``, `null`, `[]`, `{}`, `{"type":1}`, `{"type":"ping"`, `{"type":"ping","id":"x"}`}
	for _, text := range malformed {
		if message, err := protocol.ParseMessage([]byte(text)); err == nil {
			t.Errorf("%s was read as %#v", text, message)
		}
	}
}

func TestMalformedInput(t *testing.T) {
	for message, cause := range map[string]string{
		"":                                     "empty",
		"\x7f\x01":                             "unknown type 0x7f",
		"\x10\x01\x00\x00":                     "cut short",
		"\x10\xff\xff\xff\xff\x10\x00\x00\x00": "over 32 bits",
		"\x10\x01\x00\x00\x00\x00":             "1 bytes too many",
		"\x11\x01\x00" + string(bytes.Repeat([]byte{2}, protocol.MaxArgs+2)): "2 bytes too many",
	} {
		if _, err := protocol.ParseInput([]byte(message)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%x: got %v, want %q", message, err, cause)
		}
	}
}
