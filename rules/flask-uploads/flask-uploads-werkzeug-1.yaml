title: Flask-Uploads imports secure_filename from werkzeug, which Werkzeug 1.0 removed
when: {flask-uploads: "*", werkzeug: ">=1"}
breaks: import
symptom: "ImportError: cannot import name 'secure_filename' from 'werkzeug'"
date: 2020-02-06
references: [https://werkzeug.palletsprojects.com/page/changes/]
advice: Flask-Uploads is abandoned. Its maintained fork is Flask-Reuploaded.
reproduce:
  python: "3.8"
  as_of: 2020-02-08
  probe: import flask_uploads
  fails: [[flask-uploads==0.2.1, werkzeug==1.0.0]]
  passes: [[flask-uploads==0.2.1, werkzeug==0.16.1]]
verified: {date: 2027-01-02, digest: "ca6fc3dc73a5bc60"}
