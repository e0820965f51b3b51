package protocol

import "encoding/json"

// Limits on the inbox.
const (
	// MaxNotices bounds an inbox. A full one drops its oldest read notice, or else its oldest.
	MaxNotices = 100
	// MaxInboxBytes bounds the notices of an inbox together, as JSON, in the same way.
	MaxInboxBytes = 131072
	// MaxNoticeTitleLength bounds a notice's title, in Unicode code points.
	MaxNoticeTitleLength = 80
	// MaxNoticeTextLength bounds a notice's text, in Unicode code points.
	MaxNoticeTextLength = 1000
	// MaxNoticeDataBytes bounds a notice's data, as JSON without spaces.
	MaxNoticeDataBytes = 1024
)

// Notice is a message in a player's inbox. It is sent as it arrives if the player is online, and
// [GetInbox] finds it in any case.
//
//protocol:to player
type Notice struct {
	// ID grows with each of a player's notices.
	ID int64 `json:"id"`
	// Time is when it arrived, in seconds since 1970.
	Time int64 `json:"time"`
	Read bool  `json:"read"`
	// Kind is a word by which a program can tell notices apart, such as "prize".
	Kind string `json:"kind,omitempty"`
	// Title is what the player sees, with Text. Both are plain text.
	Title string `json:"title"`
	Text  string `json:"text,omitempty"`
	// Data is any JSON, for the game's client.
	Data json.RawMessage `json:"data,omitempty"`
	// Game is the game that Items belong to.
	Game string `json:"game,omitempty"`
	// Currencies is what came with the notice, as Items is. It is in the account already, so there is
	// nothing to claim, and deleting the notice loses nothing.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	Items      map[string]int64 `json:"items,omitempty"`
}

// An Inbox holds a player's notices.
type Inbox struct {
	// Notices starts with the newest.
	Notices []Notice `json:"notices" null:"never"`
	// Unread counts the notices that have not been marked as read.
	Unread int `json:"unread"`
}

// GetInbox asks for the player's notices. Send it after each sign-in, to find what came meanwhile.
type GetInbox struct{}

// ReadNotices marks notices as read. It ignores ids that are not in the inbox.
type ReadNotices struct {
	IDs []int64 `json:"ids"`
}

// DeleteNotices removes notices. It ignores ids that are not in the inbox.
type DeleteNotices struct {
	IDs []int64 `json:"ids"`
}

func (GetInbox) Op() (string, Inbox)      { return "inbox", Inbox{} }
func (ReadNotices) Op() (string, Inbox)   { return "read_notices", Inbox{} }
func (DeleteNotices) Op() (string, Inbox) { return "delete_notices", Inbox{} }
