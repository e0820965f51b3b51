package protocol

// SignInPath is where a gateway answers GET with its [Methods].
const SignInPath = "/signin"

// Methods lists the ways to sign in that a gateway offers. It is the answer to GET [SignInPath].
//
//protocol:http
type Methods struct {
	Methods []Method `json:"methods"`
}

// A Method is one way to sign in.
type Method struct {
	// Name identifies the method in a [Login].
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Start is set if a browser must visit another site. It is a path that answers with a [Redirect].
	Start string `json:"start,omitempty"`
}

// The built-in ways to sign in. A studio may add its own.
//
//protocol:enum MethodName
const (
	// MethodGuest needs no login.
	MethodGuest = "guest"
	// MethodPassword takes a name and a password.
	MethodPassword = "password"
	// MethodOIDC takes an OpenID Connect ID token or, from a browser, a code, a state and a verifier.
	// Further providers have names of their own, and take the same.
	MethodOIDC = "oidc"
	// MethodStudio takes a token that the studio's backend has signed.
	MethodStudio = "studio"
)

// Redirect sends a browser to a sign-in provider.
//
//protocol:http
type Redirect struct {
	URL string `json:"url"`
	// Verifier must be kept by the page, for the [Login] that it sends when the browser returns.
	Verifier string `json:"verifier"`
}

// A Login proves who a player is. Each method reads only the fields that it needs.
type Login struct {
	Method   string `json:"method" enum:"MethodName"`
	Name     string `json:"name,omitempty"`
	Password string `json:"password,omitempty"`
	// Register creates an account with Name and Password.
	Register bool `json:"register,omitempty"`
	// Token is an ID token, a token from the studio's backend, or another platform's ticket.
	Token string `json:"token,omitempty"`
	// Code is what a browser brought back from the provider. It works once.
	Code string `json:"code,omitempty"`
	// State came back with Code.
	State string `json:"state,omitempty"`
	// Verifier is that of the [Redirect].
	Verifier string `json:"verifier,omitempty"`
}

// Tokens lets a player sign in again. Keep both on the device, in place of any earlier ones. The
// server sends a new pair when the token is halfway to expiring.
//
//protocol:to player
type Tokens struct {
	// Token is short-lived, and works even while storage is down.
	Token string `json:"token"`
	// RefreshToken lasts much longer, and for a guest never expires.
	RefreshToken string `json:"refresh_token"`
}

// Link adds a login to the player's account. A guest keeps the same id, tokens and possessions, and
// stops being a guest. The result has no careers.
//
// Errors: those of [Hello], and [ErrorLinked].
type Link Login

// Rename changes the player's name. The result has no careers.
//
// Errors: [ErrorBadName], [ErrorNameTaken].
type Rename struct {
	// Name has 1 to [MaxNameLength] characters.
	Name string `json:"name"`
}

// ChangePassword changes the password, and revokes all tokens except those in its result.
//
// Errors: [ErrorBadLogin], [ErrorBadPassword].
type ChangePassword struct {
	Old string `json:"old"`
	New string `json:"new"`
}

// SignOutEverywhere revokes all tokens except those in its result. This connection stays open.
// Offer it only to players with a login, because a guest who misses the result is locked out.
type SignOutEverywhere struct{}

// Unlink removes a login from the player's account, and revokes all tokens except those in its result.
// This connection stays open. The login is then free for another account.
//
// Errors: [ErrorLastLogin], [ErrorNotFound], [ErrorBadLogin].
type Unlink struct {
	// Method is one of the profile's methods.
	Method string `json:"method"`
	// Proof is a fresh login with that method, or with one that comes before it in the profile. The first of
	// the profile's methods that the server offers will always do.
	Proof *Login `json:"proof,omitempty"`
}

// DeleteAccount erases the player's account for good, with all that they own. The connection then
// closes with [ErrorBadToken], on a very busy server even before the reply.
//
// Errors: [ErrorBadName], [ErrorBadLogin].
type DeleteAccount struct {
	// Name must be the account's name. Have the player type it, so that nobody does this by accident.
	Name string `json:"name"`
	// Proof is a fresh login with the first of the profile's methods that the server offers. A guest needs none.
	Proof *Login `json:"proof,omitempty"`
}

// The limits of a password.
const (
	// MinPasswordLength is the fewest characters in a password.
	MinPasswordLength = 8
	// MaxPasswordLength is the most characters in a password.
	MaxPasswordLength = 128
)

// Op implements [Op].
func (Link) Op() (string, Profile) { return "link", Profile{} }

// Op implements [Op].
func (Rename) Op() (string, Profile) { return "rename", Profile{} }

// Op implements [Op].
func (ChangePassword) Op() (string, Tokens) { return "change_password", Tokens{} }

// Op implements [Op].
func (SignOutEverywhere) Op() (string, Tokens) { return "sign_out_everywhere", Tokens{} }

// Op implements [Op].
func (Unlink) Op() (string, Tokens) { return "unlink", Tokens{} }

// Op implements [Op].
func (DeleteAccount) Op() (string, Done) { return "delete_account", Done{} }
