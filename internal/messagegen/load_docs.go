package main

import (
	"go/ast"
	"regexp"
	"strings"
)

// A pendingDoc is a comment whose references have not been looked up yet.
type pendingDoc struct {
	target  *Doc
	comment *ast.CommentGroup
	// subject refers to the declaration that the comment describes.
	subject DocPart
	// owner is the struct that declares the subject, if that is a field.
	owner *Struct
}

// possibleReference matches a doc link or a capitalised word.
var possibleReference = regexp.MustCompile(`\[[A-Z]\w*\]|\b[A-Z]\w*`)

// parseDoc splits a comment into text and references.
func (l *loader) parseDoc(pending pendingDoc) (doc Doc) {
	paragraphs := strings.Split(strings.TrimSpace(pending.comment.Text()), "\n\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.ReplaceAll(paragraph, "\n", " ")
	}
	text := strings.Join(paragraphs, "\n")

	start := 0
	for _, match := range possibleReference.FindAllStringIndex(text, -1) {
		reference := l.lookUp(pending, text[match[0]:match[1]])
		if reference == (DocPart{}) {
			continue
		}
		if before := text[start:match[0]]; before != "" {
			doc = append(doc, DocPart{Text: before})
		}
		doc = append(doc, reference)
		start = match[1]
	}
	if rest := text[start:]; rest != "" {
		doc = append(doc, DocPart{Text: rest})
	}
	return doc
}

// lookUp returns what a word in a comment refers to, or the zero value for an ordinary word.
func (l *loader) lookUp(pending pendingDoc, word string) DocPart {
	if name := strings.Trim(word, "[]"); name != word {
		link := DocPart{Struct: l.structs[name], Constant: l.constants[name]}
		if link == (DocPart{}) {
			l.fail(pending.comment, "%s is neither a constant nor a struct that a message uses", word)
		}
		return link
	}
	subject := pending.subject
	namesStruct := subject.Struct != nil && subject.Struct.Name == word
	namesConstant := subject.Constant != nil && subject.Constant.Name == word
	if namesStruct || namesConstant {
		subject.IsSubject = true
		return subject
	}
	if pending.owner != nil {
		for _, field := range pending.owner.Fields {
			if field.Name == word {
				return DocPart{Field: field, IsSubject: field == subject.Field}
			}
		}
	}
	return DocPart{}
}
