package accounts

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/protocol"
)

var noticeKind = regexp.MustCompile(`^[\w.-]{0,32}$`)

// CheckNotice returns a notice as an inbox would store it, or the reason why none would.
func CheckNotice(notice protocol.Notice) (_ protocol.Notice, err error) {
	notice.Title = plainText(strings.ReplaceAll(notice.Title, "\n", " "))
	notice.Text = plainText(notice.Text)
	var problem string
	switch {
	case notice.Title == "" || utf8.RuneCountInString(notice.Title) > protocol.MaxNoticeTitleLength:
		problem = fmt.Sprintf("a notice's title has 1 to %d characters", protocol.MaxNoticeTitleLength)
	case utf8.RuneCountInString(notice.Text) > protocol.MaxNoticeTextLength:
		problem = fmt.Sprintf("a notice's text has up to %d characters", protocol.MaxNoticeTextLength)
	case !noticeKind.MatchString(notice.Kind):
		problem = "a notice's kind has up to 32 ASCII letters, digits and the marks _ - and ."
	}
	if problem != "" {
		return notice, protocol.Error{Code: protocol.ErrorBadRequest, Message: problem}
	}
	if len(notice.Data) > 0 {
		notice.Data, err = documents.CompactValue("a notice's data", notice.Data, protocol.MaxNoticeDataBytes)
	}
	return notice, err
}

// plainText drops the characters that could control a terminal or reorder the surrounding text.
func plainText(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text))
}
