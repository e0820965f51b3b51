package wire

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// Version is the first byte of every payload.
const Version = 1

// MaxMessage is the largest encoded message, in bytes. One that exceeds the payload limit of NATS
// travels in chunks.
const MaxMessage = 32 << 20

// kinds gives each message its kind byte. A number must never be reused, and 19 is retired.
var kinds = [...]any{
	kindChunk: nil,
	1:         Batch{},
	2:         Keyframe{},
	3:         Inputs{},
	4:         Play{},
	5:         CheckIn{},
	6:         Leave{},
	7:         CreateBattle{},
	8:         EndBattle{},
	9:         Done{},
	10:        BattleReport{},
	11:        RunBattle{},
	12:        NewConnection{},
	13:        Assignment{},
	14:        PlayRejected{},
	15:        Join{},
	16:        Joined{},
	17:        Disconnect{},
	18:        Resync{},
	20:        Ended{},
	21:        NodeQuery{},
	22:        NodeReport{},
	23:        Inspect{},
	24:        Inspection{},
	25:        Heartbeat{},
	26:        RunDeclined{},
	27:        Fenced{},
	28:        Rejoin{},
	29:        PauseStatus{},
	30:        Evicted{},
	31:        Revive{},
	32:        Pause{},
	33:        Give{},
	34:        Spectate{},
	35:        Kick{},
	36:        Announce{},
	37:        Announced{},
	38:        MoveBattle{},
	39:        Drain{},
	40:        AccountChanged{},
	41:        InputStored{},
	42:        Roster{},
	45:        Surrender{},
	50:        Invite{},
	51:        AcceptInvite{},
	52:        CancelWaiting{},
	53:        JoinQueue{},
	54:        OpenBattle{},
	55:        EnterPrivate{},
	56:        PresenceQuery{},
	57:        PresenceReply{},
	58:        Broadcast{},
	59:        PlayerOffline{},
	60:        PlayerRenamed{},
	61:        PartyRequest{},
	62:        WithParty{},
	63:        PartyQuery{},
	64:        PartyFound{},
	65:        PartyCheckIn{},
	66:        PartyUpdate{},
	67:        AcceptMatch{},
	80:        Expel{},
	81:        SeatQuery{},
	90:        RosterQuery{},
	91:        RosterReply{},
	100:       Ping{},
	101:       Runaway{},
	102:       RunAccepted{},
	120:       Tail{},
	121:       KeepTails{},
	122:       TailsKept{},
	123:       TailQuery{},
	140:       GateQuery{},
	141:       GateAnswer{},
	142:       Crossing{},
	143:       Arrived{},
	144:       CrossingDone{},
	145:       SendToZone{},
	150:       FriendChanged{},
	160:       PrivacyChanged{},
	170:       EncounterQuery{},
	171:       EncounterReply{},
}

// kindOf is the inverse of kinds, by pointer type.
var kindOf = func() map[reflect.Type]byte {
	numbers := map[reflect.Type]byte{}
	for number, message := range kinds {
		if message != nil {
			numbers[reflect.PointerTo(reflect.TypeOf(message))] = byte(number)
		}
	}
	return numbers
}()

// Droppable reports whether a full mailbox may drop a message. These messages can come in floods,
// and losing one corrupts nothing: it is sent again, it is soon superseded, or a query times out. A
// lost Broadcast is not sent again, so its player misses a line of chat or the notice of a reward.
func Droppable(message any) bool {
	switch message.(type) {
	case *Batch, *Inputs, *Resync, *Broadcast, *GateQuery,
		*Play, *CheckIn, *Invite, *AcceptInvite, *CancelWaiting, *JoinQueue, *OpenBattle, *EnterPrivate,
		*PartyRequest, *WithParty, *PartyQuery, *PartyCheckIn, *AcceptMatch,
		*NodeQuery, *Inspect, *PresenceQuery, *RosterQuery, *EncounterQuery:
		return true
	}
	return false
}

var errMalformed = errors.New("malformed message")

// Append encodes a pointer to one of this package's messages.
func Append(dst []byte, message any) ([]byte, error) {
	kind, ok := kindOf[reflect.TypeOf(message)]
	if !ok {
		return dst, fmt.Errorf("%T is not a message", message)
	}
	start := len(dst)
	dst = append(dst, Version, kind)
	var err error
	if binary, ok := message.(encoding.BinaryAppender); ok {
		dst, err = binary.AppendBinary(dst)
	} else {
		var body []byte
		body, err = json.Marshal(message)
		dst = append(dst, body...)
	}
	if size := len(dst) - start; size > MaxMessage {
		return dst[:start], fmt.Errorf("%T of %d bytes exceeds the limit of %d", message, size, MaxMessage)
	}
	return dst, err
}

// A Decoder turns payloads into messages, and joins chunks. Its zero value is
// ready to use.
type Decoder struct {
	partials []partialMessage
}

// Decode returns a pointer to a message, which may share memory with payload,
// or nil if payload is a chunk and more are to come.
func (d *Decoder) Decode(payload []byte) (any, error) {
	if len(payload) < 2 {
		return nil, errMalformed
	}
	version := payload[0]
	kind := int(payload[1])
	body := payload[2:]
	switch {
	case version != Version:
		return nil, fmt.Errorf("message of version %d, where this build speaks %d", version, Version)
	case kind >= len(kinds) || kinds[kind] == nil && kind != kindChunk:
		return nil, fmt.Errorf("message of unknown kind %d", kind)
	case kind == kindChunk:
		whole, err := d.addChunk(body)
		if whole == nil {
			return nil, err
		}
		return d.Decode(whole)
	}
	message := reflect.New(reflect.TypeOf(kinds[kind])).Interface()
	var err error
	if binary, ok := message.(interface{ parse(body []byte) error }); ok {
		err = binary.parse(body)
	} else {
		err = json.Unmarshal(body, message)
	}
	if err != nil {
		return nil, fmt.Errorf("%T: %w", message, err)
	}
	return message, nil
}
