package operator

import "slices"

// These scopes can be given to an API key.
const (
	ScopeReadAccounts   = "accounts:read"
	ScopeCredit         = "accounts:credit"
	ScopeCreateBattles  = "battles:create"
	ScopeCallRequests   = "requests:call"
	ScopeReadDocuments  = "documents:read"
	ScopeWriteDocuments = "documents:write"
	ScopeReadScores     = "scores:read"
	ScopeSubmitScores   = "scores:submit"
	ScopeSendNotices    = "inbox:send"
	ScopeReadResults    = "results:read"
	ScopeReadReports    = "reports:read"
	ScopeModerate       = "players:moderate"
)

// KeyScopes lists the scopes that can be given to an API key.
var KeyScopes = []string{
	ScopeReadAccounts, ScopeCredit, ScopeCreateBattles, ScopeReadResults,
	ScopeCallRequests, ScopeReadDocuments, ScopeWriteDocuments, ScopeSendNotices,
	ScopeReadScores, ScopeSubmitScores, ScopeReadReports, ScopeModerate,
}

// Only an administrator has these scopes. A scope ends in ":read" if its verbs change nothing.
const (
	// scopeReadCluster shows nodes, battles, players, logs and rules, and sees through the fog of war.
	scopeReadCluster = "cluster:read"
	// scopeOperate gives orders to nodes, battles and connected players, and changes the rules.
	scopeOperate = "cluster:operate"
	// scopeManageAccounts creates, bans and deletes accounts, and sets their passwords. It also moderates clans.
	scopeManageAccounts = "accounts:manage"
	// scopeReadAudit shows the audit log, and account exports, which include part of it.
	scopeReadAudit  = "audit:read"
	scopeReadKeys   = "keys:read"
	scopeManageKeys = "keys:manage"
)

// A Caller is whoever a Service acts for. Get one from [Admin] or [Authenticate].
// The zero Caller may do nothing.
type Caller struct {
	// name identifies the caller in the audit log and in account ledgers.
	name    string
	isAdmin bool
	scopes  []string
	// unaudited is set for a caller whose changes are part of play, and would flood the audit log.
	unaudited bool
}

// Admin returns a caller that has every scope. It is for somebody who has proved that they hold
// the cluster secret. The name is taken on trust, because the secret gives full access anyway.
func Admin(name string) Caller {
	return Caller{name: "admin:" + name, isAdmin: true}
}

// Studio returns the caller for a studio's own requests and hooks, which run inside a node.
func Studio() Caller { return Caller{name: "studio", isAdmin: true, unaudited: true} }

// Require returns an error with the code [ErrorForbidden] unless the caller has the scope.
func (c Caller) Require(scope string) error {
	if c.isAdmin || slices.Contains(c.scopes, scope) {
		return nil
	}
	return reject(ErrorForbidden, "this needs a key with the scope %s", scope)
}
