ALTER TABLE "install" ADD COLUMN "demo_books" JSON;
