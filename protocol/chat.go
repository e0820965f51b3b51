package protocol

// Say sends a line of chat. A player may send one a second, in bursts of 5.
//
// Errors: [ErrorNotFound] if the player is not in a battle, party or clan that the channel needs, or if
// there is no player to whisper to, and [ErrorForbidden] if that player takes no whispers from this one.
// Any line may get [ErrorMuted] or [ErrorBannedWord].
type Say struct {
	Channel string `json:"channel" enum:"Channel"`
	// Text has 1 to [MaxChatLength] characters.
	Text string `json:"text"`
	// Player is the id of the player to whisper to. No other channel takes one.
	Player string `json:"player,omitempty"`
}

// MaxChatLength bounds a line of chat, in characters.
const MaxChatLength = 280

// MaxChatHistory bounds the lines that are kept of a clan's chat, and of a player's whispers.
const MaxChatHistory = 100

// Chat is a line of chat. Its sender gets it too.
//
//protocol:to player
type Chat struct {
	Channel string `json:"channel" enum:"Channel"`
	From    Player `json:"from"`
	// To is the player who is whispered to.
	To *Player `json:"to,omitempty"`
	// Text is written by a player, so never show it as markup. Control characters are removed.
	Text string `json:"text"`
	// ID is set in the channels that have a history, where the same line may come both ways.
	ID string `json:"id,omitempty"`
	// Time is set in those channels too, in seconds since 1970.
	Time int64 `json:"time,omitempty"`
}

// The channels of chat.
//
//protocol:enum Channel closed
const (
	// ChannelLobby reaches everybody, or with over 200 players online, one room of about 100 to 200.
	ChannelLobby = "lobby"
	// ChannelBattle reaches the sender's battle.
	ChannelBattle = "battle"
	// ChannelTeam reaches the sender's team.
	ChannelTeam = "team"
	// ChannelParty reaches the sender's party.
	ChannelParty = "party"
	// ChannelClan reaches the sender's clan, and has a history.
	ChannelClan = "clan"
	// ChannelWhisper reaches one player, by default only a friend or a clanmate, and has a history.
	ChannelWhisper = "whisper"
)

// GetChatHistory asks for the latest lines of the player's clan, or for the whispers from and to the player.
//
// Errors: [ErrorNotFound] for the clan's, if the player is not in a clan.
type GetChatHistory struct {
	// Channel is clan or whisper.
	Channel string `json:"channel" enum:"Channel"`
	// After is the id of the last line that the client has, if it wants only later ones.
	After string `json:"after,omitempty"`
}

// ChatHistory is the result of [GetChatHistory].
type ChatHistory struct {
	// Lines has up to [MaxChatHistory] lines, oldest first, with the names that their players have now.
	Lines []Chat `json:"lines" null:"never"`
}

// Op implements [Op].
func (Say) Op() (string, Done) { return "say", Done{} }

// Op implements [Op].
func (GetChatHistory) Op() (string, ChatHistory) { return "chat_history", ChatHistory{} }
