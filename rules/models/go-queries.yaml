models:
  - name: go-mongo
    language: go
    aliases:
      go.mongodb.org/mongo-driver/bson/primitive.M: go.mongodb.org/mongo-driver/bson.M
      go.mongodb.org/mongo-driver/bson/primitive.D: go.mongodb.org/mongo-driver/bson.D
    returns:
      go.mongodb.org/mongo-driver/mongo.Client:
        [go.mongodb.org/mongo-driver/mongo.Connect, go.mongodb.org/mongo-driver/mongo.NewClient]
      go.mongodb.org/mongo-driver/mongo.Database: go.mongodb.org/mongo-driver/mongo.Client.Database
      go.mongodb.org/mongo-driver/mongo.Collection: go.mongodb.org/mongo-driver/mongo.Database.Collection
    propagators:
      - { call: go.mongodb.org/mongo-driver/bson.UnmarshalExtJSON, from: 0, to: 2 }
    sanitizers:
      - call:
          [go.mongodb.org/mongo-driver/bson.ObjectID, go.mongodb.org/mongo-driver/bson.ObjectIDFromHex,
           go.mongodb.org/mongo-driver/bson/primitive.ObjectID,
           go.mongodb.org/mongo-driver/bson/primitive.ObjectIDFromHex]
    sinks:
      # A string in a filter is only a value. The danger is a whole filter that was decoded into a map.
      - kind: nosql
        call:
          [go.mongodb.org/mongo-driver/mongo.Collection.Find, go.mongodb.org/mongo-driver/mongo.Collection.FindOne,
           go.mongodb.org/mongo-driver/mongo.Collection.FindOneAndUpdate,
           go.mongodb.org/mongo-driver/mongo.Collection.FindOneAndReplace,
           go.mongodb.org/mongo-driver/mongo.Collection.FindOneAndDelete,
           go.mongodb.org/mongo-driver/mongo.Collection.UpdateOne,
           go.mongodb.org/mongo-driver/mongo.Collection.UpdateMany,
           go.mongodb.org/mongo-driver/mongo.Collection.ReplaceOne,
           go.mongodb.org/mongo-driver/mongo.Collection.DeleteOne,
           go.mongodb.org/mongo-driver/mongo.Collection.DeleteMany,
           go.mongodb.org/mongo-driver/mongo.Collection.CountDocuments,
           go.mongodb.org/mongo-driver/mongo.Collection.Aggregate,
           go.mongodb.org/mongo-driver/mongo.Database.RunCommand]
        argument: 1
        value: { pattern: '^$|^any$|/bson\.[MDA]$|\.Pipeline$' }
      - { kind: nosql, call: go.mongodb.org/mongo-driver/bson.M, argument: 0.$where }
      - kind: nosql
        call: go.mongodb.org/mongo-driver/bson.D
        argument: [0.0.1, 0.0.Value]
        args: { 0.0.0|0.0.Key: $where }
    examples:
      - |
        package main

        import ("encoding/json"; "net/http"; "go.mongodb.org/mongo-driver/v2/bson"; "go.mongodb.org/mongo-driver/v2/mongo")

        func find(db *mongo.Database, r *http.Request) {
          users, name := db.Collection("users"), r.FormValue("name")
          users.Find(ctx, bson.M{"name": name})
          users.Find(ctx, bson.M{"$where": "this.name == '" + name + "'"}) // finding: nosql-injection
          users.Find(ctx, bson.D{{Key: "$where", Value: name}}) // finding: nosql-injection
          var filter bson.M
          json.NewDecoder(r.Body).Decode(&filter)
          users.Find(ctx, filter) // finding: nosql-injection
          var typed Login
          json.NewDecoder(r.Body).Decode(&typed)
          users.Find(ctx, typed)
        }

  - name: go-ldap
    language: go
    aliases:
      gopkg.in/ldap: github.com/go-ldap/ldap
    sinks:
      - { kind: ldap, call: github.com/go-ldap/ldap.NewSearchRequest, argument: [0, 6] }
      - { kind: ldap, call: github.com/go-ldap/ldap.SearchRequest, argument: [0.BaseDN, 0.Filter] }
    sanitizers:
      - { call: [github.com/go-ldap/ldap.EscapeFilter, github.com/go-ldap/ldap.EscapeDN], for: ldap }
    examples:
      - |
        package main

        import ("net/http"; "github.com/go-ldap/ldap/v3")

        func find(w http.ResponseWriter, r *http.Request) {
          name := r.FormValue("name")
          ldap.NewSearchRequest("dc=example", 2, 0, 0, 0, false, "(uid="+name+")", nil, nil) // finding: ldap-injection
          _ = &ldap.SearchRequest{Filter: "(uid=" + name + ")"} // finding: ldap-injection
          _ = &ldap.SearchRequest{Filter: "(uid=" + ldap.EscapeFilter(name) + ")"}
        }

  - name: go-xml
    language: go
    sinks:
      - kind: xpath
        call:
          [github.com/antchfx/xpath.Compile, github.com/antchfx/xpath.MustCompile, gopkg.in/xmlpath.Compile,
           gopkg.in/xmlpath.MustCompile, github.com/beevik/etree.CompilePath, github.com/beevik/etree.MustCompilePath,
           github.com/beevik/etree.NewDocument.FindElement, github.com/beevik/etree.NewDocument.FindElements,
           github.com/beevik/etree.Document.FindElement, github.com/beevik/etree.Document.FindElements,
           github.com/beevik/etree.Element.FindElement, github.com/beevik/etree.Element.FindElements,
           github.com/ChrisTrenkamp/goxpath.Parse, github.com/ChrisTrenkamp/goxpath.MustParse]
      - kind: xpath
        call:
          [github.com/antchfx/xmlquery.Find, github.com/antchfx/xmlquery.FindOne, github.com/antchfx/xmlquery.Query,
           github.com/antchfx/xmlquery.QueryAll, github.com/antchfx/htmlquery.Find,
           github.com/antchfx/htmlquery.FindOne, github.com/antchfx/htmlquery.Query,
           github.com/antchfx/htmlquery.QueryAll, github.com/antchfx/jsonquery.Find,
           github.com/antchfx/jsonquery.FindOne, github.com/antchfx/jsonquery.Query,
           github.com/antchfx/jsonquery.QueryAll]
        argument: 1
      # encoding/xml never loads external entities. libxml2 does when it is asked to.
      - kind: xxe
        call:
          [github.com/lestrrat-go/libxml2.Parse, github.com/lestrrat-go/libxml2.ParseString,
           github.com/lestrrat-go/libxml2.ParseReader]
        args: { 1: { name: "*.XMLParseNoEnt" } }
    examples:
      - |
        package main

        import ("net/http"; "github.com/antchfx/xmlquery")

        func find(w http.ResponseWriter, r *http.Request) {
          doc, _ := xmlquery.Parse(r.Body)
          xmlquery.Find(doc, "//user")
          xmlquery.Find(doc, "//user[@name='"+r.FormValue("name")+"']") // finding: xpath-injection
        }
