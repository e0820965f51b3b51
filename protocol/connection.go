package protocol

// Hello signs a player in, and must be the client's first message. The answer is [Welcome] and then
// [Profile]. With no login and no token, the player is a new guest.
//
// If signing in fails, the server sends an [Error] and closes the socket. The close code is
// [CloseUnauthorized] after [ErrorUnknownMethod], [ErrorBadLogin], [ErrorBadToken], [ErrorBadName],
// [ErrorNameTaken], [ErrorBadPassword] and [ErrorRateLimited]. It is [CloseBanned] after
// [ErrorBanned], and 1013 after [ErrorUnavailable]. A connected player who is banned, deleted or
// signed out gets the same error and close code.
//
//protocol:from player
type Hello struct {
	// Protocol must be [Version].
	Protocol int `json:"protocol"`
	// Login takes precedence over the tokens.
	Login *Login `json:"login,omitempty"`
	// Token is the latest that the server gave.
	Token string `json:"token,omitempty"`
	// RefreshToken came with Token, and still works after that has expired.
	RefreshToken string `json:"refresh_token,omitempty"`
	// Name is used only if the account is new.
	Name string `json:"name,omitempty"`
	// Battle is the id of the battle that a reconnecting client was in. The client then gets
	// [Battle] or [Ended].
	Battle string `json:"battle,omitempty"`
	// Responsive promises that the client answers websocket pings at once, as a browser does.
	// The gateway then checks that the client is still there before it joins a matched battle.
	Responsive bool `json:"responsive,omitempty"`
	// Instance is random text that a client picks when it starts, and repeats on each of its connections.
	// A connection that it has given up can then never sign it out by reaching the cluster late.
	Instance string `json:"instance,omitempty"`
	// FollowFriends has the client sent [Friends], and then its changes, as if it had asked with [ListFriends].
	// The SDKs set it when they reconnect after that request.
	FollowFriends bool `json:"follow_friends,omitempty"`
}

// Welcome answers [Hello]. Keep its tokens, to return as the same player.
//
//protocol:to player
type Welcome struct {
	// Protocol is the server's version of the protocol.
	Protocol int `json:"protocol"`
	// Version is the server's release.
	Version string `json:"version"`
	// Player is who signed in.
	Player Player `json:"player"`
	// Token is as in [Tokens].
	Token string `json:"token"`
	// RefreshToken is as in [Tokens].
	RefreshToken string `json:"refresh_token"`
	// Games lists what can be played. The first is the default.
	Games []Game `json:"games"`
	// Gateways lists where to reconnect, as in [Gateways].
	Gateways []string `json:"gateways,omitempty"`
	// Page identifies the build of the browser client that this gateway serves.
	Page string `json:"page,omitempty"`
}

// Gateways lists the gateways that take players. It is sent whenever they change. A gateway that
// has no room also sends it before its [Error], if others have room.
//
//protocol:to player
type Gateways struct {
	// URLs are http or https URLs, least loaded first.
	URLs []string `json:"urls"`
}

// Ping asks for a [Pong], to measure the round trip or check the connection.
//
//protocol:from player viewer
type Ping struct {
	// ID is any number from 0 to 2³²−1.
	ID uint32 `json:"id"`
}

// Pong answers [Ping].
//
//protocol:to player viewer
type Pong struct {
	// ID is that of the [Ping].
	ID uint32 `json:"id"`
}

// Announcement carries text from an operator.
//
//protocol:to player
type Announcement struct {
	Message string `json:"message"`
}
