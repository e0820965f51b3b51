package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Message is a control message, sent as one JSON object in a text frame.
type Message interface {
	// messageType returns the value of the object's "type" key.
	messageType() string
}

// Unknown is a well-formed message of a type from a later release.
type Unknown struct {
	Type string `json:"-"`
}

func (Announcement) messageType() string { return "announcement" }
func (Battle) messageType() string       { return "battle" }
func (Chat) messageType() string         { return "chat" }
func (ClanChanged) messageType() string  { return "clan_changed" }
func (Cue) messageType() string          { return "cue" }
func (Ended) messageType() string        { return "ended" }
func (Error) messageType() string        { return "error" }
func (Friends) messageType() string      { return "friends" }
func (Games) messageType() string        { return "games" }
func (GateRefused) messageType() string  { return "gate_refused" }
func (Gateways) messageType() string     { return "gateways" }
func (Hello) messageType() string        { return "hello" }
func (Leave) messageType() string        { return "leave" }
func (Notice) messageType() string       { return "notice" }
func (Party) messageType() string        { return "party" }
func (Paused) messageType() string       { return "paused" }
func (Ping) messageType() string         { return "ping" }
func (Play) messageType() string         { return "play" }
func (Pong) messageType() string         { return "pong" }
func (Presence) messageType() string     { return "presence" }
func (Profile) messageType() string      { return "profile" }
func (Reply) messageType() string        { return "reply" }
func (Request) messageType() string      { return "request" }
func (Resync) messageType() string       { return "resync" }
func (Carried) messageType() string      { return "carried" }
func (Reward) messageType() string       { return "reward" }
func (Roster) messageType() string       { return "roster" }
func (RosterChange) messageType() string { return "roster_change" }
func (Showing) messageType() string      { return "showing" }
func (Standing) messageType() string     { return "standing" }
func (Surrender) messageType() string    { return "surrender" }
func (Tokens) messageType() string       { return "tokens" }
func (Watch) messageType() string        { return "watch" }
func (Welcome) messageType() string      { return "welcome" }
func (u Unknown) messageType() string    { return u.Type }

// parsers has the parser for each type of message.
var parsers = map[string]func([]byte) (Message, error){
	"hello":         parseAs[Hello],
	"play":          parseAs[Play],
	"leave":         parseAs[Leave],
	"surrender":     parseAs[Surrender],
	"resync":        parseAs[Resync],
	"ping":          parseAs[Ping],
	"pong":          parseAs[Pong],
	"welcome":       parseAs[Welcome],
	"battle":        parseAs[Battle],
	"roster":        parseAs[Roster],
	"roster_change": parseAs[RosterChange],
	"ended":         parseAs[Ended],
	"error":         parseAs[Error],
	"gate_refused":  parseAs[GateRefused],
	"gateways":      parseAs[Gateways],
	"games":         parseAs[Games],
	"paused":        parseAs[Paused],
	"announcement":  parseAs[Announcement],
	"tokens":        parseAs[Tokens],
	"request":       parseAs[Request],
	"reply":         parseAs[Reply],
	"profile":       parseAs[Profile],
	"party":         parseAs[Party],
	"standing":      parseAs[Standing],
	"friends":       parseAs[Friends],
	"presence":      parseAs[Presence],
	"clan_changed":  parseAs[ClanChanged],
	"chat":          parseAs[Chat],
	"notice":        parseAs[Notice],
	"carried":       parseAs[Carried],
	"reward":        parseAs[Reward],
	"watch":         parseAs[Watch],
	"cue":           parseAs[Cue],
	"showing":       parseAs[Showing],
}

type envelope struct {
	Type string `json:"type"`
}

// MarshalMessage writes a message with its type.
func MarshalMessage(m Message) ([]byte, error) {
	head, headErr := json.Marshal(envelope{m.messageType()})
	body, bodyErr := json.Marshal(m)
	if err := errors.Join(headErr, bodyErr); err != nil {
		return nil, err
	}
	if string(body) == "{}" {
		return head, nil
	}
	head[len(head)-1] = ','
	return append(head, body[1:]...), nil
}

// ParseMessage reads a text frame into one of this package's messages, by value.
func ParseMessage(text []byte) (Message, error) {
	var head envelope
	if err := json.Unmarshal(text, &head); err != nil || head.Type == "" {
		return nil, errors.New(`a control message must be a JSON object with a string "type"`)
	}
	if parse, known := parsers[head.Type]; known {
		return parse(text)
	}
	return Unknown(head), nil
}

func parseAs[M Message](text []byte) (Message, error) {
	var m M
	if err := json.Unmarshal(text, &m); err != nil {
		return nil, fmt.Errorf("malformed %s message: %w", m.messageType(), err)
	}
	return m, nil
}
